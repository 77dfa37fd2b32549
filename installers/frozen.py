"""Where both programs of a bundle start."""

import os
import sys
import warnings

from desktop.launch import main

# The windowed program on Windows has no streams, and libraries write to them without looking.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

# The loader has read this already. The file manager that Help opens must not get the bundle's libraries.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ.pop("QT_PLUGIN_PATH", None)

# torch looks for its own source, for a compiler that the app does not use.
warnings.filterwarnings("ignore", "Unable to retrieve source for @torch.jit")

sys.exit(main())
