# Benchmarks are built on request, and are no tests: cmake --build build --target bench_frames && build/bench_frames
if(JVMLAB_WINDOW)
    add_executable(bench_frames EXCLUDE_FROM_ALL)
    jvmlab_sources(bench_frames "${CMAKE_CURRENT_SOURCE_DIR}/frames")
    target_link_libraries(bench_frames PRIVATE jvmlab_ui)
endif()
