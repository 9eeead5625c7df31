# One javac call for all the programs, and then one test for each.
if(NOT TARGET jvmlab)
    return()
endif()
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
set(harness Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/harness" --classes "${CMAKE_CURRENT_BINARY_DIR}/classes")

add_test(NAME language.compile COMMAND ${harness} compile)
set_tests_properties(language.compile PROPERTIES FIXTURES_SETUP language_classes)
add_test(NAME language.compile-against-library
         COMMAND ${harness} compile --library "${PROJECT_BINARY_DIR}/resources/classlib/base")

file(GLOB programs CONFIGURE_DEPENDS programs/*.java)
foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    add_test(NAME language.${name} COMMAND ${harness} check --jvmlab $<TARGET_FILE:jvmlab> ${name})
    set_tests_properties(language.${name} PROPERTIES FIXTURES_REQUIRED language_classes SKIP_RETURN_CODE 77)
endforeach()

add_test(NAME language.random-programs
         COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/random-programs" --jvmlab $<TARGET_FILE:jvmlab>
                 --count 4)
