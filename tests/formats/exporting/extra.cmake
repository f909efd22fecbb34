# Readers of what the exports write.
target_link_libraries(${program} PRIVATE dependency::pugixml dependency::stb)
