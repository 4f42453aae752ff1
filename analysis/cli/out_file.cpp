#include "out_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "fusillade/error.hpp"
#include "platform.hpp"

namespace fusillade::cli {
namespace {

namespace fs = std::filesystem;

/// Returns 0, or the error's number.
int write_file(const fs::path& path, std::string_view bytes, bool fresh) {
  const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC | (fresh ? O_CREAT | O_EXCL : 0), 0666);
  if (file < 0) return errno;
  int cause = 0;
  while (!bytes.empty() && cause == 0) {
    const ssize_t written = ::write(file, bytes.data(), bytes.size());
    if (written >= 0) bytes.remove_prefix(written);
    if (written < 0 && errno != EINTR) cause = errno;
  }
  if (cause == 0 && fresh && fsync(file) != 0) cause = errno;
  if (close(file) != 0 && cause == 0) cause = errno;
  return cause;
}

}  // namespace

OutFile::OutFile(std::string path) : path_(std::move(path)), target_(path_) {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // a quota is then an error that can be cleaned up after
  std::error_code fault;
  const fs::file_status status = fs::status(target_, fault);
  if (fs::is_directory(status)) fail(EISDIR);
  if (fault && fault != std::errc::no_such_file_or_directory) fail(fault.value());
  if (path_.empty()) fail(ENOENT);
  if (fs::exists(status)) {
    if (access(path_.c_str(), W_OK) != 0) fail(errno);
    if (!fs::is_regular_file(status)) return;
  }
  // One link at a time, since the last may lead to a file that is yet to be made.
  while (fs::is_symlink(target_, fault)) target_ = target_.parent_path() / fs::read_symlink(target_);
  target_ = fs::weakly_canonical(fs::absolute(target_));
  draft_ = target_.parent_path() / fmt::format(".fusillade-{}.tmp", process_number());
  if (const int cause = write_file(draft_, "", true); cause != 0) fail(cause);
  fs::remove(draft_, fault);
}

void OutFile::write(std::string_view bytes) const {
  if (draft_.empty()) {
    if (const int cause = write_file(target_, bytes, false); cause != 0) fail(cause);
    return;
  }
  std::error_code fault(write_file(draft_, bytes, true), std::generic_category());
  std::error_code ignored;
  if (!fault && fs::exists(target_, ignored)) fs::permissions(draft_, fs::status(target_).permissions(), ignored);
  if (!fault) fs::rename(draft_, target_, fault);
  if (fault) {
    fs::remove(draft_, ignored);
    fail(fault.value());
  }
}

void OutFile::fail(int cause) const {
  throw Error(fmt::format("{}: cannot be written: {}", path_,
                          cause == ENOENT ? "its folder does not exist" : std::generic_category().message(cause)));
}

}  // namespace fusillade::cli
