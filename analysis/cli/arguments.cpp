#include "arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "fusillade/error.hpp"
#include "mpi.hpp"
#include "platform.hpp"

namespace fusillade::cli {
namespace {

std::string examples_of(const std::string& program, const std::vector<std::string_view>& examples) {
  std::string text = "Examples:";
  for (const std::string_view example : examples) text += fmt::format("\n  {} {}", program, example);
  return text;
}

/// CLI11 reads [old] as a list and ++ as the end of a command, and --title= takes the next word. Such a word passes
/// through it with a NUL at its end, which nobody can type.
std::string guarded(const std::string& word) {
  return word.ends_with(']') || word.ends_with('=') || word == "++" ? word + '\0' : word;
}

std::vector<std::string> as_typed(std::vector<std::string> words) {
  for (std::string& word : words) std::erase(word, '\0');
  return words;
}

void declare(CLI::App& app, const std::string& program, const Command& command, Arguments& arguments) {
  CLI::App& sub = *app.add_subcommand(std::string(command.name), std::string(command.help));
  sub.footer(examples_of(program, command.examples));
  sub.add_option(std::string(command.operands.name), arguments.operands)->type_name("");
  for (const std::string_view name : command.options) {
    const Option& option = option_named(name);
    const std::string names = name == "--output" ? "-o,--output" : std::string(name);
    auto& values = arguments.options[option.name];
    if (option.value.empty()) {
      sub.add_flag_callback(
          names, [&values] { values.emplace_back(); }, std::string(option.help));
    } else {
      // Taken as one string at a time: CLI11 would split [4,5,6] if it were given the vector.
      sub.add_option_function<std::string>(
             names, [](const std::string& /*last*/) {}, std::string(option.help))
          ->type_name(std::string(option.value))
          ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }
  }
}

void check_usage(const Command& command, const CLI::App& sub, const std::string& program, Arguments& arguments) {
  const std::vector<std::string> names(command.options.begin(), command.options.end());
  for (const std::string& extra : as_typed(sub.remaining())) {
    if (extra == "--") continue;
    const std::string name = extra.substr(0, extra.find('='));
    throw Error(fmt::format("{} has no option {}.{} See {} {} --help.", command.name, name, suggestion(name, names),
                            program, command.name));
  }
  arguments.operands = as_typed(arguments.operands);
  const auto operands = std::ssize(arguments.operands);
  if (operands < command.operands.least) {
    throw Error(
        fmt::format("{} needs a {}, as in: {} {}", command.name, command.operands.name, program, command.examples[0]));
  }
  if (operands > command.operands.most) {
    throw Error(fmt::format("{} does not know what to do with \"{}\". See {} {} --help.", command.name,
                            arguments.operands[command.operands.most], program, command.name));
  }
  std::ranges::transform(arguments.operands, arguments.operands.begin(), native_path);
  for (const std::string& name : names) {
    const Option& option = option_named(name);
    if (option.value.empty()) continue;
    auto& values = arguments.options[option.name] = as_typed(sub.get_option(name)->results());
    if (!option.repeats && values.size() > 1) throw Error(name + " is given twice");
    if (option.value == "FILE") std::ranges::transform(values, values.begin(), native_path);
  }
}

}  // namespace

std::vector<std::string> Arguments::all(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::one(std::string_view option) const {
  const std::vector<std::string> values = all(option);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

Arguments parse_arguments(const std::string& program, int argc, char** argv) {
  Arguments arguments;
  CLI::App app("Odds and balance for tabletop wargames.", program);
  app.allow_extras()->ignore_case()->require_subcommand(0, 1);
  app.get_formatter()->column_width(26);
  app.set_version_flag("--version", fmt::format("Fusillade {}\nsimd: {}{}", FUSILLADE_VERSION,
                                                fmt::join(simd_choices(), " "), has_mpi() ? "\nmpi: yes" : ""));
  std::vector<std::string> names;
  std::vector<std::string_view> examples;
  for (const Command& command : commands()) {
    declare(app, program, command, arguments);
    names.emplace_back(command.name);
    examples.push_back(command.examples[0]);
  }
  app.footer(
      fmt::format("A SCENARIO is a file, - for standard input, RULESET/ENGAGEMENT, a game of your own in a .fus "
                  "file,\nor a question of dice. Each command has its own --help.\n\n{}",
                  examples_of(program, examples)));
  std::vector<std::string> last_first;
  for (int at = argc - 1; at > 0; --at) last_first.push_back(guarded(argv[at]));
  try {
    app.parse(last_first);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) throw Error(fmt::format("{}. See {} --help.", error.what(), program));
    std::ostringstream reply;
    app.exit(error, reply, reply);
    arguments.reply = reply.str();
    return arguments;
  }
  if (const auto extras = as_typed(app.remaining()); !extras.empty() && extras[0] == "help") {
    arguments.reply = app.help();
  } else if (!extras.empty() || app.get_subcommands().empty()) {
    const std::string fault =
        extras.empty() ? "a command is needed."
                       : fmt::format("there is no command \"{}\".{}", extras[0], suggestion(extras[0], names));
    throw Error(fmt::format("{} The commands are {}, and options go after them. See {} --help.", fault,
                            listed(names, "and"), program));
  } else {
    const CLI::App& sub = *app.get_subcommands()[0];
    arguments.command = &*std::ranges::find(commands(), sub.get_name(), &Command::name);
    check_usage(*arguments.command, sub, program, arguments);
  }
  return arguments;
}

}  // namespace fusillade::cli
