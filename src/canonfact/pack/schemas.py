"""Write the pack files' JSON Schemas: `python -m canonfact.pack.schemas FOLDER`."""

import json
import sys
from pathlib import Path

from canonfact.pack.compatibility import Compatibility
from canonfact.pack.lexicon import Lexicon

if __name__ == "__main__":
    for name, model in (("lexicon", Lexicon), ("compatibility", Compatibility)):
        schema = json.dumps(model.model_json_schema(), indent=2)
        Path(sys.argv[1], f"{name}.schema.json").write_text(f"{schema}\n", encoding="utf-8")
