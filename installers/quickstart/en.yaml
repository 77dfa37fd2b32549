title: Quick start
lead: Math word problems and worksheets, with no internet. Nothing that you type leaves this computer.
steps:
  - Choose the language of the problems, and a grade.
  - Press “Generate”. Ganitha writes the problems, and checks each one.
  - Read them. Click a problem to change it. If you change a number, its key changes too.
  - Press “Print”, or “Save as PDF”. The answer key comes on its own page.
  - The globe changes the language of the window.
sections:
  Before you print: >-
    Only problems that are checked or confirmed are printed. If a problem is marked “Unsure”, look at its key yourself.
    The problems are written by computer models, and can have mistakes.
  Typing: Sinhala, Tamil and Chinese can be typed on an English keyboard. Ctrl+J turns this off and on.
  Installing: >-
    On 64-bit Windows 10 or later, open the file that ends in setup.exe. It needs no password. To work from a USB stick,
    extract the zip onto it and open “Open Ganitha”. On Linux, extract the archive and run install.sh.
    Upgrading and uninstalling keep your worksheets, bank and settings.
  If something goes wrong: Unsaved work comes back at the next start. The log is under Help, “Show my data and the log”.
