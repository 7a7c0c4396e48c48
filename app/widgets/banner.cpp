#include "app/widgets/banner.h"

namespace nq {

Banner::Banner(const QString& name, Tone tone, QLayout* buttons)
    : Card(row({}, {10, 3, 4, 3}), tone), label_(new LiveLabel(name)) {
    label_->setTinted(tone);
    layout()->addWidget(label_);
    static_cast<QBoxLayout*>(layout())->addLayout(buttons);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

} // namespace nq
