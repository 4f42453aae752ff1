#include "outputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"

namespace fusillade::detail {

Outputs::Outputs(Invocation& call, Report report)
    : console_(call.console),
      report_(std::move(report)),
      form_(
          static_cast<Form>(call.word("--format", {"text", "json", "csv", "markdown", "html", "bbcode"}).value_or(0))) {
}

bool Outputs::has(Form /*form*/) const { return true; }

std::string Outputs::rendered(Form form) const {
  if (form == Form::json) return report_.json();
  if (form == Form::csv) return report_.csv();
  return form == Form::markdown ? as_markdown(report_.page()) : as_text(report_.page());
}

void Outputs::write() const { console_.result(rendered(form_)); }

}  // namespace fusillade::detail
