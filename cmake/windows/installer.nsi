; Installs for the current user, so that it needs no administrator. scripts/package-windows defines VERSION, FOLDER (the
; files to install), REMOVALS (a script that deletes each of them) and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define EDITOR "$INSTDIR\bin\alcove-editor.exe"
!define UNINSTALLER "$INSTDIR\Uninstall Alcove.exe"
!define SHORTCUT "$SMPROGRAMS\Alcove.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Alcove"

Name "Alcove"
BrandingText "Alcove ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Alcove"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON alcove.ico
!define MUI_UNICON alcove.ico
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Alcove will be removed from this folder. Your projects, settings and autosaves stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be written to, and half of it would be left behind.
!macro WaitForEditorToClose
    ${DoWhile} ${FileExists} "${EDITOR}"
        ClearErrors
        FileOpen $0 "${EDITOR}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Save your work and close Alcove first." /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro WaitForEditorToClose
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "${UNINSTALLER}"
    CreateShortcut /NoWorkingDir "${SHORTCUT}" "${EDITOR}"

    ${GetSize} "$INSTDIR\bin" "/S=0K" $0 $1 $2
    WriteRegStr HKCU "${KEY}" DisplayName "Alcove"
    WriteRegStr HKCU "${KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

; Only what was installed is deleted: the user may have saved work in this folder.
Section Uninstall
    !insertmacro WaitForEditorToClose
    !include "${REMOVALS}"
    Delete "${SHORTCUT}"
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
