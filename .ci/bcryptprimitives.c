/* Rust's standard library takes random bytes from a DLL that Windows 10 has and Wine 8 lacks.
   This stands in for it in Wine's own folder, and is in no archive. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
