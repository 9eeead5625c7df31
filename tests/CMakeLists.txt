find_package(GTest REQUIRED)
include(GoogleTest)

# Each folder with a CMakeLists.txt is one kind of test.
file(GLOB kinds CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(kind IN LISTS kinds)
    cmake_path(GET kind PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
