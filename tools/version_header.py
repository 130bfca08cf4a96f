"""The library's copy of VERSION. It is written before the build that the other files need."""

from tools.project import ROOT, VERSION

VERSION_HEADER_FILE = ROOT / "common/base/version.h"
VERSION_HEADER = f"""\
/* Generated from VERSION by `make generate`. */
#ifndef SQLMETRICS_VERSION_H
#define SQLMETRICS_VERSION_H

#define LIBRARY_VERSION "{VERSION}"

#endif
"""

if __name__ == "__main__":
    VERSION_HEADER_FILE.write_text(VERSION_HEADER)
