/* Generated from VERSION by `make generate`. */
#ifndef SQLMETRICS_VERSION_H
#define SQLMETRICS_VERSION_H

#define LIBRARY_VERSION "0.3.0"

#endif
