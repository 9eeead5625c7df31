# tests/unit/NAME tests core/NAME, as the program test_NAME.
file(GLOB entries CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(name IN LISTS entries)
    if(TARGET jvmlab_${name})
        add_executable(test_${name})
        jvmlab_sources(test_${name} "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
        target_link_libraries(test_${name} PRIVATE jvmlab_${name} GTest::gmock GTest::gtest_main)
        # The tests' own code is not worth the optimizer's time.
        target_compile_options(test_${name} PRIVATE -O0)
        gtest_discover_tests(test_${name} TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
    endif()
endforeach()

# A VM cannot start without the library's native methods.
target_link_libraries(test_runtime PRIVATE jvmlab_natives)
