#include <algorithm>

#include "fusillade/error.hpp"
#include "svg.hpp"

#if defined(FUSILLADE_RSVG)
#include <dlfcn.h>
#include <librsvg/rsvg.h>

#include <cmath>
#include <memory>
#endif

namespace fusillade::detail {

#if defined(FUSILLADE_RSVG)

namespace {

/// librsvg brings some forty libraries with it, and loading them takes longer than most commands do. So it is opened
/// only when a PNG is wanted.
void* renderer() {
  static void* const library = dlopen(FUSILLADE_RSVG, RTLD_NOW);
  if (library == nullptr)
    throw Error("PNG needs librsvg, which is not installed (on Debian or Ubuntu: librsvg2-2). SVG needs nothing.");
  return library;
}

void* symbol(const char* name) {
  void* const found = dlsym(renderer(), name);
  if (found == nullptr) throw Error("PNG needs librsvg 2.46 or later. SVG needs nothing.");
  return found;
}

#define FUSILLADE_LOADED(function) reinterpret_cast<decltype(&(function))>(symbol(#function))

template <class T, class Destroy>
std::unique_ptr<T, Destroy> owned(T* made, Destroy destroy) {
  return {made, destroy};
}

std::string rendered(const std::string& svg, Size size) {
  const auto handle = owned(
      FUSILLADE_LOADED(rsvg_handle_new_from_data)(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr),
      FUSILLADE_LOADED(g_object_unref));
  const auto surface = owned(FUSILLADE_LOADED(cairo_image_surface_create)(CAIRO_FORMAT_RGB24, size.width, size.height),
                             FUSILLADE_LOADED(cairo_surface_destroy));
  const auto context = owned(FUSILLADE_LOADED(cairo_create)(surface.get()), FUSILLADE_LOADED(cairo_destroy));
  FUSILLADE_LOADED(cairo_set_source_rgb)(context.get(), 1, 1, 1);
  FUSILLADE_LOADED(cairo_paint)(context.get());
  const RsvgRectangle whole{0, 0, static_cast<double>(size.width), static_cast<double>(size.height)};
  const auto append = [](void* png, const unsigned char* bytes, unsigned length) {
    static_cast<std::string*>(png)->append(reinterpret_cast<const char*>(bytes), length);
    return CAIRO_STATUS_SUCCESS;
  };
  std::string png;
  if (!handle || FUSILLADE_LOADED(rsvg_handle_render_document)(handle.get(), context.get(), &whole, nullptr) == 0 ||
      FUSILLADE_LOADED(cairo_surface_write_to_png_stream)(surface.get(), append, &png) != CAIRO_STATUS_SUCCESS) {
    throw Error("the chart could not be drawn as a PNG. Try a smaller --size, or SVG.");
  }
  return png;
}

}  // namespace

void require_png() { symbol("rsvg_handle_render_document"); }

std::string as_png(const Chart& chart, Size size) {
  constexpr int narrowest = 1200;
  const Drawing drawing = Drawing::of(chart, size);
  Size pixels = drawing.pixels(size, std::clamp(8000 / std::max(drawing.width, drawing.height), 1.0, 2.0));
  if (pixels.width < narrowest)
    pixels = {narrowest, static_cast<int>(std::lround(narrowest * drawing.height / drawing.width))};
  return rendered(drawing.svg(chart, pixels), pixels);
}

#else

void require_png() {
  throw Error("this copy of Fusillade was built without librsvg, so it cannot write PNG. SVG needs nothing.");
}

std::string as_png(const Chart& /*chart*/, Size /*size*/) {
  require_png();
  return {};
}

#endif

}  // namespace fusillade::detail
