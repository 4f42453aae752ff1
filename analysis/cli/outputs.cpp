#include "outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "fusillade/error.hpp"

namespace fusillade::cli {
namespace {

Format format_by_ending(const std::string& path, const Result& result, std::string_view command) {
  std::vector<std::string> endings;
  for (const FileKind& kind : file_kinds()) {
    if (kind.format == Format::baseline || kind.format == Format::junit || !has_format(result, kind.format)) continue;
    if (ending_of(path) == kind.ending) return kind.format;
    endings.emplace_back(kind.ending);
  }
  throw Error(fmt::format("-o {}: for {}, the name must end in {}", path, command, listed(endings)));
}

/// A report has charts of its own size, and a distribution is also a table.
std::vector<std::string> picture_only_warnings(const Invocation& call, bool has_report) {
  const Style& style = call.style;
  const bool draws_only =
      style.chart == ChartKind::bars || style.chart == ChartKind::lines || style.chart == ChartKind::heatmap;
  std::vector<std::string> warnings;
  if (style.width > 0 || (draws_only && !has_report))
    warnings.emplace_back("--chart and --size are for pictures: add -o FILE.png or -o FILE.svg");
  if (!has_report && (style.x_label || style.y_label || style.sort || !style.renames.empty()))
    warnings.emplace_back("--x-label, --y-label, --rename and --sort are for pictures: add -o FILE.png or -o FILE.svg");
  return warnings;
}

}  // namespace

void Outputs::add(const std::string& path, Format format) {
  call_.files->claim(files_.emplace_back(OutFile(path), format).first, format);
}

bool Outputs::drop(Format format) {
  return std::erase_if(files_, [&](const auto& file) { return file.second == format; }) > 0;
}

void Outputs::start(const Result& result) {
  started_ = true;
  for (const std::string& path : call_.arguments.all("--output"))
    add(path, format_by_ending(path, result, call_.arguments.command->name));
  call_.files->refuse_inputs();

  check_format(result, format_, call_.style);
  for (const auto& [file, format] : files_) check_format(result, format, call_.style);
  const auto has = [&](Format format) {
    return std::ranges::any_of(files_, [&](const auto& file) { return file.second == format; });
  };
  if (!has(Format::svg) && !has(Format::png)) call_.warn(picture_only_warnings(call_, has(Format::html_report)));
  call_.warn(result.warnings());
}

const Options& Outputs::options() {
  Options& options = call_.options;
  options.progress = [this](double done) { call_.console.progress(done); };
  options.on_start = [this, &options](const Result& result) {
    start(result);
    if (options.processes == nullptr) options.stop = &catch_interrupts();  // one of several processes cannot stop alone
  };
  return options;
}

void Outputs::write(const Result& result, bool print) {
  if (!started_) start(result);
  if (!call_.console.speaks()) return;
  for (const std::string& line : result.errors()) call_.console.tell("error", line);

  // One output that fails must not cost the others.
  std::vector<std::string> faults;
  std::set<std::string> warned;
  const auto write_files = [&](bool replaced) {
    for (const auto& [file, format] : files_) {
      if (file.is_replaced() != replaced) continue;
      try {
        // What a picture has, and how much room that takes, is known only now.
        for (const std::string& warning : check_format(result, format, call_.style)) {
          if (warned.insert(warning).second) call_.warn({warning});
        }
        const std::string bytes = call_.options.stopped() ? "" : render(result, format, call_.style);
        if (call_.options.stopped()) {
          call_.console.tell("note", file.path() + " is left as it was, since the run was interrupted");
        } else {
          file.write(bytes);
        }
      } catch (const Error& error) {
        faults.emplace_back(error.what());
      }
    }
  };
  write_files(true);
  exit_on_interrupt();
  if (print) call_.console.result(render(result, format_, call_.style));
  write_files(false);
  if (!faults.empty()) throw Error(fmt::format("{}", fmt::join(faults, "\n")));
}

}  // namespace fusillade::cli
