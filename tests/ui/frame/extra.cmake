target_link_libraries(${program} PRIVATE $<TARGET_NAME_IF_EXISTS:dependency::gio>)
