; The per-user installer. installers/packing.py defines VERSION, SOURCE, OUTPUT, WINDOWED and KILOBYTES.
; It is a 32-bit program, so that it can start on any Windows, and say there that it is too old.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\${WINDOWED}.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ganitha"
!define KIND "Ganitha.Worksheet"
!define TOO_OLD 3
!define IN_USE 4

Name Ganitha
OutFile "${OUTPUT}"
BrandingText "Ganitha ${VERSION}"
; Not $LOCALAPPDATA\Ganitha: that holds the teacher's bank and settings, and nothing here touches it.
InstallDir "$LOCALAPPDATA\Programs\Ganitha"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
AllowSkipFiles off

!define MUI_ICON ganitha.ico
!define MUI_UNICON ganitha.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Ganitha
VIAddVersionKey /LANG=0 FileDescription "Ganitha Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; NSIS has no Sinhala or Tamil, so what stops the work is said in all four languages.
!define SAY_TOO_OLD "Ganitha needs 64-bit Windows 10 (version 1809) or later.$\n$\n\
  Ganitha 需要 64 位 Windows 10（1809 版）或更新的系统。$\n$\n\
  Ganitha සඳහා බිටු 64 Windows 10 (1809 අනුවාදය) හෝ ඊට අලුත් එකක් අවශ්‍යයි.$\n$\n\
  Ganitha இயங்க 64-பிட் Windows 10 (பதிப்பு 1809) அல்லது அதற்குப் பிந்தையது தேவை."
!define SAY_IN_USE "Please close Ganitha first.$\n$\n请先关闭 Ganitha。$\n$\n\
  කරුණාකර පළමුව Ganitha වසන්න.$\n$\nமுதலில் Ganitha செயலியை மூடுங்கள்."

; A running program cannot be opened for writing.
!macro WaitUntilClosed file
  ${DoWhile} ${FileExists} "${file}"
    ClearErrors
    FileOpen $0 "${file}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${SAY_IN_USE}" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${IN_USE}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed. Worksheets that were saved in the program's folder stay.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\ganitha.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\ganitha.dist-info\*"
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\Quick start (*).pdf"
    Delete "$INSTDIR\LICENCES.txt"
    Delete "$INSTDIR\SHA256SUMS"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\ganitha.exe"
!macroend

!macro RefreshIcons
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_OK|MB_ICONSTOP "${SAY_TOO_OLD}" /SD IDOK
    SetErrorLevel ${TOO_OLD}
    Quit
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Ganitha.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.ganitha" "" "${KIND}"
  WriteRegStr HKCU "Software\Classes\${KIND}" "" "Ganitha worksheet"
  WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'

  WriteRegStr HKCU "${UNINSTALL}" DisplayName Ganitha
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  !insertmacro RefreshIcons
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ganitha.lnk"
  DeleteRegKey HKCU "Software\Classes\.ganitha"
  DeleteRegKey HKCU "Software\Classes\${KIND}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro RefreshIcons
SectionEnd
