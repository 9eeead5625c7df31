# The window: one library over every folder here. Its headers are included as "ui/FOLDER/Header.h".
find_package(QCustomPlotQt6 REQUIRED)

# QScintilla installs no CMake package; its headers sit beside Qt's own.
find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)

add_library(jvmlab_ui STATIC)
jvmlab_sources(jvmlab_ui "${CMAKE_CURRENT_SOURCE_DIR}")
# Qt's headers cost more to compile than any one file here, so each folder is always compiled as one unit.
set_target_properties(jvmlab_ui PROPERTIES UNITY_BUILD ON AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_include_directories(jvmlab_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(jvmlab_ui
    PUBLIC jvmlab_experiment jvmlab_probe Qt6::Widgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6
           "${QSCINTILLA_LIBRARY}")
# QCustomPlot is a shared library here, which its header must be told.
target_compile_definitions(jvmlab_ui PUBLIC QCUSTOMPLOT_USE_LIBRARY)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(jvmlab_ui icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/resources/icons" FILES ${icons})

# scripts/translations keeps these files in step with the code and the lessons.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/i18n/*.ts")
qt_add_lrelease(jvmlab_ui TS_FILES ${translations} OPTIONS -silent -nounfinished QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(jvmlab_ui translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
