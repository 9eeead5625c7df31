# Compiles and embeds the lessons.
