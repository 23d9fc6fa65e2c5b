"""Map a large file of utterances, one a line, to JSON Lines with Ray Data. It needs the `ray` extra.

    python examples/ray_data.py notes.txt facts/ --pack nursery --workers 4

Without --address it starts a Ray of its own on loopback. On a cluster every node needs the pack and both paths, and
does best with a baked folder (CANONFACT_BAKED); see docs/deployment.md.
"""

import argparse
import json
import os
import tempfile
from pathlib import Path

from canonfact import CanonfactError, SemanticNormalizer, cache_folder


class Extract:
    """A Ray actor. The normalizer reaches it as its settings, and loads the model and the index there, once."""

    def __init__(self, normalizer: SemanticNormalizer) -> None:
        self.normalizer = normalizer

    def __call__(self, row: dict[str, str]) -> dict[str, str]:
        try:
            return {"line": json.dumps(self.normalizer.normalize(row["text"]).model_dump(mode="json"))}
        except CanonfactError as error:
            return {"line": json.dumps({"text": row["text"], "error": str(error)})}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", type=Path, help="a text file, or a folder of them")
    parser.add_argument("target", type=Path, help="a folder for the results, which come in no set order")
    parser.add_argument("--pack", default="nursery")
    parser.add_argument("--workers", type=int, default=2, help="actors, each on one core")
    parser.add_argument("--address", help="a running Ray cluster")
    parser.add_argument("--chroma-url", help="a Chroma server with the shared index and corrections")
    options = parser.parse_args()

    # Ray reads these as it is imported. Despite its name, the second binds Ray to loopback on Linux too.
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if not options.address:
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    import ray
    from ray.data.datasource import BlockBasedFileDatasink

    class JsonLines(BlockBasedFileDatasink):
        def write_block_to_file(self, block, file):
            file.write("".join(f"{row['line']}\n" for row in block.iter_rows(public_row_format=True)).encode())

    normalizer = SemanticNormalizer(options.pack, chroma_url=options.chroma_url)
    normalizer.build_index()  # A mistake shows here, before any worker starts.
    if options.address:
        ray.init(options.address)
    else:
        # Even with reporting off, Ray asks cloud metadata addresses where it runs, unless its home has this file.
        ray_home = tempfile.TemporaryDirectory()
        Path(ray_home.name, "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
        os.environ |= {"CANONFACT_CACHE": str(cache_folder()), "HOME": ray_home.name}
        ray.init("local", num_cpus=options.workers + 1, include_dashboard=False)  # One more reads and writes.
    try:
        lines = ray.data.read_text(str(options.source.absolute())).repartition(target_num_rows_per_block=500)
        actors = ray.data.ActorPoolStrategy(size=options.workers)
        results = lines.map(Extract, fn_constructor_args=(normalizer,), compute=actors, num_cpus=1)
        results.write_datasink(JsonLines(str(options.target.absolute()), file_format="jsonl"))
    finally:
        ray.shutdown()


if __name__ == "__main__":
    main()
