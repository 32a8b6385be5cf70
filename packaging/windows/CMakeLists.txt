# The portable zip and the installer, which hold the same files. The programs find the shelf and the page in
# share/physroom under their own folder.

set(programs physroom-ctl physroom-desk physroom-server physroom-sim physroom-viewer)
install(TARGETS ${programs} DESTINATION .)
install(FILES ${PHYSROOM_DLLS} ${PROJECT_BINARY_DIR}/licences.txt ../../build/wasm/standalone/physroom.html DESTINATION .)
install(DIRECTORY ../../lessons ../../scenes ${PHYSROOM_SHARE_DIR}/web ../../build/wasm/standalone DESTINATION share/physroom)
install(FILES ${PHYSROOM_FONT_DIR}/Roboto-Medium.ttf ${PHYSROOM_FONT_DIR}/Roboto-Regular.ttf DESTINATION share/physroom/fonts)

set(folder ${PROJECT_BINARY_DIR}/packages)
set(name physroom-${PROJECT_VERSION}-windows)
add_custom_target(physroom_packages
  COMMAND rm -rf ${folder}
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${folder}/physroom > installed.txt
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/write-manual ${folder}/physroom/physroom-manual
  COMMAND ${CMAKE_COMMAND} -E chdir ${folder} zip -qr ${name}.zip physroom
  COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DFILES=${folder}/physroom -DOUTPUT=${folder}/${name}-setup.exe
          -DICON=${PROJECT_BINARY_DIR}/common/platform/physroom.ico ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi
  COMMENT "Writing the zip and the installer"
  VERBATIM)
add_dependencies(physroom_packages ${programs})
