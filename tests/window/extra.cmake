target_link_libraries(${program} PRIVATE dependency::xcb)
