; Installs for one user, with no administrator's rights. The class's data is in another folder, which nothing here
; touches. The build defines VERSION, FILES, OUTPUT and ICON.

Target amd64-unicode
Name "physroom"
OutFile "${OUTPUT}"
RequestExecutionLevel user
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\physroom"
InstallDir "$LOCALAPPDATA\Programs\physroom"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
SetCompressor zlib
ManifestDPIAware true
BrandingText "physroom ${VERSION}"
AllowSkipFiles off

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\physroom.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString InUse ${LANG_ENGLISH} "One of physroom's programs is still open. Close it, and try again."
LangString InUse ${LANG_GERMAN} "Ein Programm von physroom ist noch offen. Bitte schließen und noch einmal versuchen."
LangString InUse ${LANG_SPANISH} "Un programa de physroom sigue abierto. Ciérralo y vuelve a intentarlo."

; Windows neither replaces nor deletes a program that is running. A server frees its data folder a moment before it
; ends, so this waits for up to five seconds until the file can be written. Then it asks.
!macro AwaitEnd program
  StrCpy $1 0
  ${DoWhile} ${FileExists} "$INSTDIR\${program}.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    Sleep 100
    IntOp $1 $1 + 1
    ${If} $1 > 50
    ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro DeleteProgram program
  Delete "$INSTDIR\${program}.exe"
!macroend

!macro ForEachProgram action
  !insertmacro ${action} physroom
  !insertmacro ${action} physroom-ctl
  !insertmacro ${action} physroom-server
  !insertmacro ${action} physroom-sim
  !insertmacro ${action} physroom-viewer
!macroend

; Nothing is deleted until all of it can be. Other files in the folder are left alone.
!macro RemovePrograms
  ${If} ${FileExists} "$INSTDIR\physroom.exe"
    ExecWait '"$INSTDIR\physroom.exe" --stop'
    !insertmacro ForEachProgram AwaitEnd
    !insertmacro ForEachProgram DeleteProgram
    RMDir /r "$INSTDIR\share\physroom"
    RMDir "$INSTDIR\share"
    RMDir /r "$INSTDIR\physroom-manual"
    Delete "$INSTDIR\libcrypto-3-x64.dll"
    Delete "$INSTDIR\libssl-3-x64.dll"
    Delete "$INSTDIR\sqlite3.dll"
    Delete "$INSTDIR\vcruntime140.dll"
    Delete "$INSTDIR\physroom.html"
    Delete "$INSTDIR\licences.txt"
  ${EndIf}
!macroend

Section
  !insertmacro RemovePrograms
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" ; the shortcuts start there, and so the viewer saves its CSV files there
  CreateShortcut "$DESKTOP\physroom.lnk" "$INSTDIR\physroom.exe"
  CreateDirectory "$SMPROGRAMS\physroom"
  CreateShortcut "$SMPROGRAMS\physroom\physroom.lnk" "$INSTDIR\physroom.exe"
  CreateShortcut "$SMPROGRAMS\physroom\physroom viewer.lnk" "$INSTDIR\physroom-viewer.exe"
  CreateShortcut "$SMPROGRAMS\physroom\physroom without a server.lnk" "$INSTDIR\physroom.html"
  CreateShortcut "$SMPROGRAMS\physroom\physroom manual.lnk" "$INSTDIR\physroom-manual\index.html"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "physroom"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\physroom.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemovePrograms
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$DESKTOP\physroom.lnk"
  Delete "$SMPROGRAMS\physroom\physroom*.lnk"
  RMDir "$SMPROGRAMS\physroom"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
