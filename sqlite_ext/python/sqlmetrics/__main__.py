"""`python -m sqlmetrics` is the `sqlmetrics` command."""

import sys

from .report.command import main

sys.exit(main())
