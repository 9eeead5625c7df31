# Embeds the lessons.
file(GLOB_RECURSE lesson_files CONFIGURE_DEPENDS lessons/*)
jvmlab_embed(lessons "${CMAKE_CURRENT_SOURCE_DIR}/lessons" ${lesson_files})
