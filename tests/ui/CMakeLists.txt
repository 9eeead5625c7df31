# The window's tests: one program, which drives real widgets on Qt's offscreen platform.
if(NOT JVMLAB_WINDOW)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(test_ui)
jvmlab_sources(test_ui "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(test_ui PROPERTIES UNITY_BUILD ON)
target_compile_definitions(test_ui PRIVATE JVMLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_ui PRIVATE jvmlab_ui Qt6::Test GTest::gmock)
# The tests' own code is not worth the optimizer's time.
target_compile_options(test_ui PRIVATE -O0)
gtest_discover_tests(test_ui TEST_PREFIX "ui." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
add_test(NAME ui.EveryTextIsTranslated
         COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/scripts/translations" check --lupdate "$<TARGET_FILE:Qt6::lupdate>")
