; Installs for one user, so that it needs no administrator.
; packages.py defines VERSION, WORK, TARGET and COMPRESSOR.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor ${COMPRESSOR}

!include MUI2.nsh

!define NAME "SignGuide Studio"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\sgstudio"
!define PROJECT_KIND "sgstudio.project"
!define ASSOCIATIONS_CHANGED "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

Name "${NAME}"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define MUI_ICON "${WORK}\icon.ico"
!define MUI_UNICON "${WORK}\icon.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Greek

LangString StillOpen ${LANG_ENGLISH} "Close ${NAME}, and try again."
LangString StillOpen ${LANG_GREEK} "Κλείστε το ${NAME} και δοκιμάστε ξανά."

; Only the app's own files, by name: a project that somebody has saved beside them stays.
!macro RemoveApp
  retry:
  ClearErrors
  Delete "${PROGRAM}"
  Delete "$INSTDIR\sgstudio.exe"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\LICENCES.txt"
!macroend

Section
  !insertmacro RemoveApp
  SetOutPath "$INSTDIR"
  File /r "${WORK}\sgstudio\*"
  File "${WORK}\LICENCES.txt"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  ; The shortcut's working folder, where the user's files belong.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.sgproject" "" "${PROJECT_KIND}"
  WriteRegStr HKCU "Software\Classes\${PROJECT_KIND}" "" "${NAME} project"
  WriteRegStr HKCU "Software\Classes\${PROJECT_KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${PROJECT_KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
  System::Call "${ASSOCIATIONS_CHANGED}"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveApp
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "Software\Classes\.sgproject"
  DeleteRegKey HKCU "Software\Classes\${PROJECT_KIND}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  System::Call "${ASSOCIATIONS_CHANGED}"
SectionEnd
