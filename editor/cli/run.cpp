#include "cli/run.hpp"

#include "cli/commands.hpp"
#include "cli/progress_line.hpp"

#include <CLI/CLI.hpp>

#include <optional>
#include <sstream>

namespace alcove::editor::cli {
namespace {

std::string lastNameOf(const Option& option) {
    return option.names.substr(option.names.rfind(',') + 1);
}

void declareOption(CLI::App& parser, const Option& option) {
    if (option.kind == Option::Kind::Flag) {
        parser.add_flag(option.names, option.help);
        return;
    }
    CLI::Option* declared = parser.add_option(option.names, CLI::callback_t(), option.help);
    declared->required(option.required)->default_str(option.fallback);
    if (option.kind == Option::Kind::RepeatedValue) {
        declared->take_all()->allow_extra_args(declared->get_positional());
    }
    if (!option.choices.empty()) {
        declared->check(CLI::IsMember(option.choices));
    }
}

CLI::App& declareCommand(CLI::App& program, const Command& command) {
    CLI::App* parent = &program;
    const std::size_t space = command.name.find(' ');
    if (space != std::string::npos) {
        const std::string group = command.name.substr(0, space);
        const auto known = program.get_subcommands([&](CLI::App* other) { return other->get_name() == group; });
        parent = known.empty() ? program.add_subcommand(group, "One of:")->require_subcommand(1) : known.front();
        parent->description(parent->get_description() + (known.empty() ? " " : ", ") + command.name.substr(space + 1));
    }
    CLI::App& parser = *parent->add_subcommand(command.name.substr(space + 1), command.summary);
    for (const Option& option : command.options) {
        declareOption(parser, option);
    }
    parser.add_flag("--json")->description("Print one JSON value and nothing else");
    return parser;
}

Arguments argumentsOf(const CLI::App& parser, const Command& command) {
    std::map<std::string, std::vector<std::string>> values;
    for (const Option& option : command.options) {
        const std::string name = lastNameOf(option);
        if (parser.count(name) > 0) {
            values[name] = parser.get_option(name)->results();
        } else if (!option.fallback.empty()) {
            values[name] = {option.fallback};
        }
    }
    return Arguments(std::move(values));
}

ExitCode runWithProgressLine(const Command& command, const Arguments& arguments, const Console& console) {
    // What the command says is held back until the percentage is wiped, so that the two never share a line.
    std::ostringstream out;
    std::ostringstream err;
    ExitCode code = ExitCode::Fine;
    {
        ProgressLine line(console.err, command.name);
        code = command.run(arguments, {out, err, console.json, &line.progress()});
    }
    console.err << err.str();
    console.out << out.str();
    return code;
}

ExitCode runParsed(const Command& command, const Arguments& arguments, const Console& console, bool showProgress) {
    try {
        return showProgress ? runWithProgressLine(command, arguments, console) : command.run(arguments, console);
    } catch (const std::bad_alloc&) {
        console.err << "alcove: out of memory\n";
    } catch (const std::exception& error) {
        console.err << "alcove: " << error.what() << '\n';
    }
    return ExitCode::BadInput;
}

} // namespace

int run(const std::vector<std::string>& words, std::ostream& out, std::ostream& err, bool showProgress) {
    CLI::App program("Checks, fixes, simulates, generates, imports, exports and merges Alcove levels.", "alcove");
    program.footer("Exit code 0: fine. 1: findings of severity error. 2: bad input or usage.");
    program.set_version_flag("--version", "alcove " ALCOVE_VERSION);
    program.require_subcommand(0, 1);

    const std::vector<Command> commands = allCommands();
    std::vector<const CLI::App*> parsers;
    parsers.reserve(commands.size());
    for (const Command& command : commands) {
        parsers.push_back(&declareCommand(program, command));
    }

    try {
        std::vector<std::string> backwards(words.rbegin(), words.rend());
        program.parse(backwards);
    } catch (const CLI::ParseError& error) {
        const bool askedForHelp = program.exit(error, out, err) == 0;
        return static_cast<int>(askedForHelp ? ExitCode::Fine : ExitCode::BadInput);
    }

    for (std::size_t index = 0; index < commands.size(); ++index) {
        if (const CLI::App& parser = *parsers[index]; parser.parsed()) {
            const Console console{out, err, parser.count("--json") > 0};
            const Command& command = commands[index];
            return static_cast<int>(runParsed(command, argumentsOf(parser, command), console, showProgress));
        }
    }
    err << program.help();
    return static_cast<int>(ExitCode::BadInput);
}

} // namespace alcove::editor::cli
