# Encoders of what the reader decodes.
target_link_libraries(${program} PRIVATE dependency::draco dependency::meshoptimizer)
