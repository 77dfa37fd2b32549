/* Two parts of Windows 10 that Wine 8 lacks. They go into the trial's prefix, so the bundle is tried unchanged. */
#include <windows.h>
#include <ntsecapi.h>

/* bcryptprimitives.dll, from which Rust libraries draw random bytes. */
__declspec(dllexport) BOOL ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count) != 0; }

/* Windows.UI.ViewManagement.UISettings, which Qt asks for the accent colour. Qt aborts if it is missing. */
static HRESULT query(void *self, REFIID wanted, void **found) { *found = self; return S_OK; }
static ULONG count(void *self) { return 1; }
static HRESULT absent(void *self) { return E_NOTIMPL; }
static HRESULT colour(void *self, int kind, DWORD *bgra) { *bgra = 0xd47800ff; return S_OK; }

static void *settings_methods[] = {query, count, count, absent, absent, absent, colour};
static void **settings = settings_methods;

static HRESULT activate(void *self, void **made) { *made = &settings; return S_OK; }

static void *factory_methods[] = {query, count, count, absent, absent, absent, activate};
static void **factory = factory_methods;

__declspec(dllexport) HRESULT DllGetActivationFactory(void *name, void **made) { *made = &factory; return S_OK; }
