# What `cmake --install` puts where, and the two Debian packages. The programs find the shelf and the page in
# ../share/physroom from their own folder, so these paths are fixed.

install(TARGETS physroom-server physroom-ctl physroom-sim DESTINATION bin COMPONENT server)
install(DIRECTORY ../lessons ../scenes DESTINATION share/physroom COMPONENT server)
install(DIRECTORY ../docs ../lessons ../scenes DESTINATION share/doc/physroom COMPONENT server)
install(FILES ../README.md DESTINATION share/doc/physroom COMPONENT server)
install(FILES physroom.service DESTINATION lib/systemd/system COMPONENT server)
if(PHYSROOM_WEB)
  install(DIRECTORY ${PHYSROOM_SHARE_DIR}/web DESTINATION share/physroom COMPONENT server)
  install(DIRECTORY ../build/wasm/standalone DESTINATION share/physroom COMPONENT server OPTIONAL)
  install(TARGETS physroom-desk DESTINATION bin COMPONENT server)
  install(FILES physroom-desk.desktop DESTINATION share/applications COMPONENT server)
  install(FILES ../client/web/pages/icon.svg RENAME physroom-desk.svg
    DESTINATION share/icons/hicolor/scalable/apps COMPONENT server)
endif()

if(PHYSROOM_VIEWER)
  install(TARGETS physroom-viewer DESTINATION bin COMPONENT viewer)
  install(FILES physroom.desktop DESTINATION share/applications COMPONENT viewer)
  install(FILES ../client/web/pages/icon.svg RENAME physroom.svg
    DESTINATION share/icons/hicolor/scalable/apps COMPONENT viewer)
endif()

# Debian asks every package for these. It also asks for an e-mail address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The physroom project <nobody@physroom.invalid>")
set(date "Tue, 29 Dec 2026 00:00:00 +0000")
configure_file(changelog changelog @ONLY)
execute_process(COMMAND gzip -9nf ${CMAKE_CURRENT_BINARY_DIR}/changelog COMMAND_ERROR_IS_FATAL ANY)
get_cmake_property(components COMPONENTS)
foreach(component IN LISTS components)
  install(FILES copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz
    DESTINATION share/doc/physroom-${component} COMPONENT ${component})
endforeach()

# Left to itself, CPack would not name a lone component.
set(CPACK_COMPONENTS_ALL ${components})
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, its web page, its scenes and its lessons, with its three commands.")
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS ca-certificates) # for --tls
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "xdg-utils, libnotify-bin") # for physroom-desk, and any desktop has them
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)

set(CPACK_DEBIAN_VIEWER_DESCRIPTION "The OpenGL viewer. It needs the server's package to run a lab of its own.")
# The font and OpenGL are opened at run time, so no tool finds them.
set(CPACK_DEBIAN_VIEWER_PACKAGE_DEPENDS "physroom-server (= ${PROJECT_VERSION}), fonts-roboto-unhinted, libgl1")

include(CPack)
