/*
 * Partial states are bytes that only the same build can read. After a package upgrade a backend
 * keeps the old library, while its parallel workers load the new one. So each partial state starts
 * with a checksum of the sources, which the Makefile supplies.
 */
#include "adapter.h"

#ifndef SOURCE_CHECKSUM
#define SOURCE_CHECKSUM "unknown" /* for linters */
#endif

const char build_stamp[] = "sources " SOURCE_CHECKSUM;
