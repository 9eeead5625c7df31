# Runs the program as a user does. One test for each file.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
if(NOT JVMLAB_WINDOW)
    list(FILTER scripts EXCLUDE REGEX "test_export")
endif()
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    string(REPLACE "test_" "cli." test "${name}")
    add_test(NAME ${test} COMMAND Python3::Interpreter -B -m unittest ${name}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${test} PROPERTIES ENVIRONMENT "JVMLAB=$<TARGET_FILE:jvmlab>")
endforeach()
