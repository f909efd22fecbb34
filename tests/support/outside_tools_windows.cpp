#ifdef _WIN32

#include "support/outside_tools.hpp"

#include <alcove/text_file.hpp>

#include <array>
#include <cstdlib>
#include <stdexcept>

#include <windows.h>

namespace alcove::test {
namespace {

/// As CommandLineToArgvW reads it: backslashes count double before a quote.
std::string quotedWord(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        text.append(letter == '"' ? backslashes + 1 : 0, '\\').push_back(letter);
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

} // namespace

ToolRun runTool(std::vector<std::string> words) {
    constexpr int notFound = 127; // As a shell has it.
    std::string line;
    for (const std::string& word : words) {
        line += quotedWord(word) + " ";
    }
    std::wstring command = pathFromUtf8(line).native();

    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, &inherited, 0) == 0) {
        throw std::runtime_error("cannot run " + words.front());
    }
    STARTUPINFOW streams{
        .cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = writing, .hStdError = writing};
    PROCESS_INFORMATION child{};
    const bool hasStarted =
        CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams, &child) != 0;
    CloseHandle(writing);

    ToolRun run{notFound};
    std::array<char, 4096> buffer{};
    for (DWORD count = 0; ReadFile(reading, buffer.data(), buffer.size(), &count, nullptr) != 0;) {
        run.output.append(buffer.data(), count);
    }
    CloseHandle(reading);
    if (DWORD code = 0; hasStarted) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &code);
        run.exitCode = static_cast<int>(code);
        CloseHandle(child.hThread);
        CloseHandle(child.hProcess);
    }
    std::erase(run.output, '\r');
    return run;
}

bool hasTool(const std::string& name) {
    return SearchPathW(nullptr, pathFromUtf8(name).c_str(), L".exe", 0, nullptr, nullptr) != 0;
}

void setEnvironment(const std::string& name, const std::string& value) {
    _wputenv_s(pathFromUtf8(name).c_str(), pathFromUtf8(value).c_str());
}

} // namespace alcove::test

#endif
