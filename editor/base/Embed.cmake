# Writes OUTPUT, a source file whose function NAME returns the bytes of INPUT.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
file(WRITE ${OUTPUT} "#include \"base/embedded_files.hpp\"

std::span<const unsigned char> alcove::editor::${NAME}() {
    static const unsigned char bytes[] = {${bytes}};
    return bytes;
}
")
