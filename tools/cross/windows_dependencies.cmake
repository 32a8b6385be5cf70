# The libraries that only Windows needs. CONDA_FOLDER has conda-forge's builds of OpenSSL and SQLite.

find_package(Threads REQUIRED)

function(conda_library name file)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${CONDA_FOLDER}/Library/include)
  target_link_libraries(${name} INTERFACE ${CONDA_FOLDER}/Library/lib/${file} ${ARGN})
endfunction()

conda_library(OpenSSL::Crypto libcrypto.lib)
conda_library(OpenSSL::SSL libssl.lib OpenSSL::Crypto)
conda_library(SQLite::SQLite3 sqlite3.lib)
set(PHYSROOM_DLLS Library/bin/libcrypto-3-x64.dll Library/bin/libssl-3-x64.dll Library/bin/sqlite3.dll vcruntime140.dll)
list(TRANSFORM PHYSROOM_DLLS PREPEND ${CONDA_FOLDER}/)

cross_library(qrcodegen ${source}/qr-code-generator/cpp ALIAS PkgConfig::qrcodegen SOURCES qrcodegen.cpp HEADERS .)
cross_library(wslay ${source}/wslay/lib HEADERS includes DEFINES WSLAY_VERSION="" OWN_DEFINES HAVE_WINSOCK2_H USES ws2_32
  SOURCES wslay_event.c wslay_frame.c wslay_net.c wslay_queue.c)

if(PHYSROOM_VIEWER)
  cross_library(glfw ${source}/glfw3/src HEADERS ../include OWN_DEFINES _GLFW_WIN32 UNICODE
    SOURCES context.c egl_context.c init.c input.c monitor.c osmesa_context.c vulkan.c wgl_context.c win32_init.c
            win32_joystick.c win32_monitor.c win32_thread.c win32_time.c win32_window.c window.c)
  cross_library(imgui ${source}/imgui ALIAS PkgConfig::imgui HEADERS . misc/cpp USES glfw imm32
    SOURCES backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp imgui.cpp imgui_draw.cpp imgui_tables.cpp
            imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp)
  cross_library(md4c ${source}/md4c/src ALIAS PkgConfig::md4c SOURCES md4c.c HEADERS .)
  target_compile_options(imgui PRIVATE -O1)
  set_target_properties(glfw imgui PROPERTIES UNITY_BUILD OFF)
  file(CONFIGURE OUTPUT ${made}/stb.c CONTENT "#include <stb_image_write.h>\n")
  cross_library(stb ${source}/libstb ALIAS PkgConfig::stb SOURCES ${made}/stb.c HEADERS . OWN_DEFINES STB_IMAGE_WRITE_IMPLEMENTATION)
endif()

set(licensed_packages fonts-roboto-unhinted libglfw3-dev libimgui-dev libmd4c-dev libqrcodegencpp-dev libssl-dev libstb-dev libwslay-dev
  mingw-w64-x86-64-dev nlohmann-json3-dev)
file(WRITE ${made}/vcruntime.txt "vcruntime140.dll is Microsoft's, and is passed on unchanged under the licence of the Microsoft Visual C++ 2015-2022 Runtime.")
set(licence_files /usr/share/common-licenses/Apache-2.0 ${made}/vcruntime.txt)
