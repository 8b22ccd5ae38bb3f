; Installs for one user, so it needs no administrator. windows.py gives the values in ${}.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID ${COMPRESSOR}

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Qianfen"
!define ENGLISH "Qianfen Desktop"
!define CHINESE "千分牌桌"

Name "$(Title)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Qianfen"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "${ENGLISH} ${VERSION}"

!define MUI_ICON "${WORK}\qianfen.ico"
!define MUI_UNICON "${WORK}\qianfen.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\qianfen.exe"
!define MUI_FINISHPAGE_TEXT "$(Firewall)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Title ${LANG_ENGLISH} "${ENGLISH}"
LangString Title ${LANG_SIMPCHINESE} "${CHINESE}"
LangString Firewall ${LANG_ENGLISH} "${ENGLISH} is installed.$\n$\nThe first time that you play over the LAN, Windows may ask whether to let it use the network. Choose Allow, or your friends will not find your table."
LangString Firewall ${LANG_SIMPCHINESE} "${CHINESE}已经装好了。$\n$\n第一次局域网联机时，Windows 可能会询问是否允许它访问网络。请选择“允许”，否则牌友找不到你的牌桌。"
LangString Kept ${LANG_ENGLISH} "${ENGLISH} will be removed. Your matches and settings are kept."
LangString Kept ${LANG_SIMPCHINESE} "即将卸载${CHINESE}。你的对局记录和设置会保留。"
LangString Running ${LANG_ENGLISH} "${ENGLISH} is open. Close it, then try again."
LangString Running ${LANG_SIMPCHINESE} "${CHINESE}还开着。请先关闭它，再重试。"
LangString TooOld ${LANG_ENGLISH} "${ENGLISH} needs 64-bit Windows 10 or later."
LangString TooOld ${LANG_SIMPCHINESE} "${CHINESE}需要 64 位的 Windows 10 或更新的系统。"

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "${ENGLISH}"
VIAddVersionKey FileDescription "${CHINESE} ${ENGLISH}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${AUTHORS}"

; Only what was installed: the user may have chosen a folder that holds other things.
!macro RemoveProgram
  ${Do}
    ; A program that is running cannot be deleted.
    ClearErrors
    Delete "$INSTDIR\qianfen.exe"
    ${IfNot} ${Errors}
      Delete "$INSTDIR\qianfen-cli.exe"
      ${IfNotThen} ${Errors} ${|} ${Break} ${|}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  RMDir /r "$INSTDIR\${CONTENTS}"
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$SMPROGRAMS\${ENGLISH}.lnk"
  Delete "$SMPROGRAMS\${CHINESE}.lnk"
  Delete "$DESKTOP\${ENGLISH}.lnk"
  Delete "$DESKTOP\${CHINESE}.lnk"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section Program
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${WORK}\qianfen\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(Title).lnk" "$INSTDIR\qianfen.exe"
  CreateShortcut "$DESKTOP\$(Title).lnk" "$INSTDIR\qianfen.exe"
  WriteRegStr HKCU "${KEY}" DisplayName "$(Title)"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\qianfen.exe"
  WriteRegStr HKCU "${KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
