; Installs for one user, with no administrator. The names in capitals come from windows.py.
; The player's data is in $LOCALAPPDATA\Trix, which nothing here touches.

; NSIS for Windows has only 32-bit stubs, and a 64-bit Wine runs only the others.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh
!include x64.nsh

Name "$(Trix)"
BrandingText "Trix ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Trix"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Trix"
!define EXTENSION "Software\Classes\.trix"
!define FILE_TYPE "Software\Classes\Trix.Game"
!define SHCNE_ASSOCCHANGED 0x08000000
!define ERROR_OLD_WIN_VERSION 1150

!define MUI_CUSTOMFUNCTION_GUIINIT RefuseOldWindows
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDEBAR}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Trix - تركس"
!define MUI_LANGDLL_INFO "Language - اللغة"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${LISTING}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"
!define MUI_FINISHPAGE_RUN "$INSTDIR\trix.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString Trix ${LANG_ENGLISH} "Trix"
LangString Trix ${LANG_ARABIC} "تركس"
LangString Welcome ${LANG_ENGLISH} "This installs Trix, the card game of the Levant, for you alone."
LangString Welcome ${LANG_ARABIC} "سيُثبَّت تركس، لعبة الورق في بلاد الشام، لحسابك على هذا الجهاز."
LangString FileType ${LANG_ENGLISH} "Trix game"
LangString FileType ${LANG_ARABIC} "لعبة تركس"
LangString DataIsKept ${LANG_ENGLISH} "Trix will be removed. Your games, chips and settings are kept."
LangString DataIsKept ${LANG_ARABIC} "سيُزال تركس من هذا الجهاز، وتبقى ألعابك وفيشك وإعداداتك محفوظة."
LangString StillOpen ${LANG_ENGLISH} "Trix is open. Close it, then try again."
LangString StillOpen ${LANG_ARABIC} "تركس مفتوح الآن. أغلقه ثم أعد المحاولة."
LangString TooOld ${LANG_ENGLISH} "Trix cannot run on this version of Windows. It needs 64-bit Windows 10, version ${OLDEST_VERSION} or newer, or Windows 11."
LangString TooOld ${LANG_ARABIC} "لا يعمل تركس على هذا الإصدار من ويندوز. يحتاج إلى ويندوز 10 بنظام 64 بت، الإصدار ${OLDEST_VERSION} أو أحدث، أو إلى ويندوز 11."

; Windows will not let a running program be written to, which is how to tell that it runs.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; By name, never the whole folder: the player may have put other files there.
!macro RemoveTheProgram
  !insertmacro WaitUntilClosed trix.exe
  !insertmacro WaitUntilClosed trix.com
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\trix.exe"
  Delete "$INSTDIR\trix.com"
!macroend

; Takes our folder out of the user's PATH, and appends `addition`. NSIS would cut a long PATH
; short, so its size is asked of Windows first, and one that might not fit is left as it is.
!macro EditPath addition
  StrCpy $1 0
  System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", \
    i 0x1000ffff, p 0, p 0, *i 0 r1)'  ; HKCU; a value of any type, unexpanded; its bytes.
  StrLen $2 ";;;$INSTDIR"
  IntOp $1 $1 / 2
  IntOp $1 $1 + $2
  ${If} $1 < ${NSIS_MAX_STRLEN}
    ReadRegStr $0 HKCU Environment Path
    ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $0
    StrCpy $0 $0 -1 1
    ${If} $0 == ""
      StrCpy $0 "${addition}" "" 1  ; Without its semicolon.
    ${Else}
      StrCpy $0 "$0${addition}"
    ${EndIf}
    WriteRegExpandStr HKCU Environment Path $0
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  ${EndIf}
!macroend

!macro RemoveShortcuts
  Delete "$SMPROGRAMS\Trix.lnk"
  Delete "$SMPROGRAMS\تركس.lnk"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
  ; A silent install shows no window, so it checks here.
  ${If} ${Silent}
    Call RefuseOldWindows
  ${EndIf}
FunctionEnd

; The chosen language takes effect only after .onInit, so this runs as the window opens.
Function RefuseOldWindows
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel ${ERROR_OLD_WIN_VERSION}
    Quit
  ${EndIf}
FunctionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
  ; An older release's libraries must not mix with this one's.
  !insertmacro RemoveTheProgram
  !insertmacro RemoveShortcuts
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(Trix).lnk" "$INSTDIR\trix.exe"
  !insertmacro EditPath ";$INSTDIR"

  WriteRegStr HKCU "${EXTENSION}" "" "Trix.Game"
  WriteRegStr HKCU "${FILE_TYPE}" "" "$(FileType)"
  WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\trix.exe,0"
  WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\trix.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName "$(Trix)"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\trix.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveTheProgram
  !insertmacro RemoveShortcuts
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  !insertmacro EditPath ""

  ; Another program may have taken the extension since.
  ReadRegStr $0 HKCU "${EXTENSION}" ""
  ${If} $0 == "Trix.Game"
    DeleteRegKey HKCU "${EXTENSION}"
  ${EndIf}
  DeleteRegKey HKCU "${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro AnnounceFileTypes
SectionEnd
