; Installs for one user, with no administrator's rights. The class's data is in another folder, which nothing here
; touches. The build defines VERSION, FILES, OUTPUT and ICON.

Target amd64-unicode
Name "physroom"
OutFile "${OUTPUT}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\physroom"
SetCompressor zlib
ManifestDPIAware true
BrandingText "physroom ${VERSION}"
AllowSkipFiles off

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\physroom"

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

; Windows neither replaces nor deletes a program that is running. A server frees its data folder a moment before it
; ends, so this then waits for up to five seconds until its file can be written.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\physroom.exe"
    ExecWait '"$INSTDIR\physroom.exe" --stop'
    ${For} $1 1 50
      ClearErrors
      FileOpen $0 "$INSTDIR\physroom.exe" a
      ${IfNot} ${Errors}
        FileClose $0
        ${Break}
      ${EndIf}
      Sleep 100
    ${Next}
    ; Only what was installed goes, in case someone has saved a file of their own here.
    RMDir /r "$INSTDIR\share\physroom"
    RMDir "$INSTDIR\share"
    RMDir /r "$INSTDIR\manual"
    Delete "$INSTDIR\physroom*.exe"
    Delete "$INSTDIR\*.dll"
    Delete "$INSTDIR\physroom.html"
    Delete "$INSTDIR\licences.txt"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" ; the shortcuts start there, and so the viewer saves its CSV files there
  CreateShortcut "$DESKTOP\physroom.lnk" "$INSTDIR\physroom.exe"
  CreateDirectory "$SMPROGRAMS\physroom"
  CreateShortcut "$SMPROGRAMS\physroom\physroom.lnk" "$INSTDIR\physroom.exe"
  CreateShortcut "$SMPROGRAMS\physroom\physroom viewer.lnk" "$INSTDIR\physroom-viewer.exe"
  CreateShortcut "$SMPROGRAMS\physroom\physroom without a server.lnk" "$INSTDIR\physroom.html"
  CreateShortcut "$SMPROGRAMS\physroom\physroom manual.lnk" "$INSTDIR\manual\index.html"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "physroom"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\physroom.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$DESKTOP\physroom.lnk"
  Delete "$SMPROGRAMS\physroom\physroom*.lnk"
  RMDir "$SMPROGRAMS\physroom"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
