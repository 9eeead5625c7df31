# Gives TARGET every C++ file under DIRECTORY, and the project's warnings.
# In a unity build each folder is one translation unit, so file-local names must differ within a folder.
function(jvmlab_sources target directory)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${directory}/*.cpp" "${directory}/*.h")
    target_sources(${target} PRIVATE ${sources})
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                           $<$<BOOL:${JVMLAB_WERROR}>:-Werror>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# Makes the folder core/NAME the library jvmlab_NAME. Its headers are included as "NAME/Header.h", through a folder
# that only its dependants search, so including a header from a layer that is not linked fails the build.
function(jvmlab_core_library name)
    set(folder "${PROJECT_SOURCE_DIR}/core/${name}")
    if(CMAKE_HOST_WIN32)  # Where symbolic links need a privilege, every layer is visible.
        set(view "${PROJECT_SOURCE_DIR}/core")
    else()
        set(view "${PROJECT_BINARY_DIR}/include/${name}")
        file(MAKE_DIRECTORY "${view}")
        file(CREATE_LINK "${folder}" "${view}/${name}" SYMBOLIC)
    endif()
    add_library(jvmlab_${name} STATIC)
    jvmlab_sources(jvmlab_${name} "${folder}")
    set_target_properties(jvmlab_${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(jvmlab_${name} PUBLIC "${view}")
    target_link_libraries(jvmlab_${name} PUBLIC ${ARGN})
endfunction()
