"""An HTTP server over one pack. docs/server.md describes its interface."""

from canonfact.integrations.extras import needs_extra

with needs_extra("server"):
    from canonfact.server.app import create_app
    from canonfact.server.process import serve
    from canonfact.server.settings import ServerSettings

__all__ = ["ServerSettings", "create_app", "serve"]
