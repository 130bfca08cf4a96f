/*
 * SQLite closes a library whose loading fails halfway, but keeps the functions that it has
 * defined, and crashes when it next calls or destroys one. So the library must stay in memory.
 * Elsewhere than on Windows and macOS, the Makefile has the linker see to that.
 */
#include "adapter.h"

#if defined(_WIN32) && !defined(SQLITE_CORE)
#include <windows.h>

void pin_library(void)
{
    HMODULE library;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       (const char *)catalogue, &library);
}

#elif defined(__APPLE__) && !defined(SQLITE_CORE)
#include <dlfcn.h>

void pin_library(void)
{
    Dl_info library;
    if (dladdr(catalogue, &library))
        dlopen(library.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE);
}

#else

void pin_library(void)
{
}

#endif
