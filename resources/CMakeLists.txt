# Installation and packaging. The listings and the window's icon are compiled into the program.
include(GNUInstallDirs)
install(TARGETS nqueens BUNDLE DESTINATION .)
install(FILES ../LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

if(WIN32)
    install(TARGETS nqueens_console)
endif()
if(WIN32 OR APPLE)
    # There a program brings its own copy of Qt, which Qt's script gathers.
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        qt_generate_deploy_app_script(TARGET nqueens OUTPUT_SCRIPT deploy NO_UNSUPPORTED_PLATFORM_ERROR)
        install(SCRIPT "${deploy}")
    endif()
    return()
endif()

set(share "${CMAKE_INSTALL_DATADIR}")
install(FILES desktop/nqueens.desktop DESTINATION "${share}/applications")
install(FILES desktop/nqueens-mime.xml DESTINATION "${share}/mime/packages" RENAME nqueens.xml)
install(FILES desktop/app.nqueens.visualizer.metainfo.xml DESTINATION "${share}/metainfo")
install(FILES desktop/nqueens.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES icons/nqueens.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES icons/nqueens.png DESTINATION "${share}/icons/hicolor/128x128/apps")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The N-Queens visualizer authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Steps through a backtracking search in both directions, with its board,\nexplanation, source code and search tree.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither Qt's platform plugins nor fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
