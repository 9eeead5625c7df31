# Compiles and embeds the class library.
