# Git runs the real program as its merge driver.
add_dependencies(${program} alcove)
