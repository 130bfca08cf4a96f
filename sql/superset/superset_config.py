"""The settings of the Superset that `make superset` starts."""

from superset.config import TALISMAN_CONFIG

# Superset's pages otherwise load a tracking pixel from another site.
TALISMAN_CONFIG["content_security_policy"]["img-src"] = ["'self'", "blob:", "data:"]
