#include "app/widgets/banner.h"

namespace nq {
namespace {

constexpr QMargins bannerMargins(10, 3, 4, 3);

} // namespace

Banner::Banner(const QString& name, Tone tone, QLayout* buttons, Qt::Orientation orientation)
    : Card(orientation == Qt::Horizontal ? static_cast<QLayout*>(row({}, bannerMargins))
                                         : column({}, bannerMargins, 0),
           tone),
      label_(new LiveLabel(name)) {
    label_->setTinted(tone);
    layout()->addWidget(label_);
    static_cast<QBoxLayout*>(layout())->addLayout(buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

} // namespace nq
