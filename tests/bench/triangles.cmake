include(sight.cmake)
