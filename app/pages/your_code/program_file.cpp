#include "app/pages/your_code/program_file.h"

#include "app/algorithms/code_options.h"
#include "app/base/files.h"
#include "app/widgets/dialogs.h"

#include <QFileInfo>

namespace nq {

void ProgramFile::open(const QString& path) {
    Dialogs::attempt(owner_.window(), [&] { drafts_.open(path); });
}

void ProgramFile::save() {
    const FileVersion file = drafts_.current().file;
    if (file.path.isEmpty())
        return saveAs();
    if (const QString why = drafts_.current().whyNotOverwritten(); !why.isEmpty())
        return Dialogs::ask(owner_.window(), tr("Save your program"), why,
                            {{tr("Save &As…"), QMessageBox::AcceptRole, [this] { saveAs(); }},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    if (!file.superseded())
        return saveTo(file.path);
    Dialogs::ask(
        owner_.window(), tr("Save your program"),
        tr("%1 has been changed by another program. If you replace it, what it holds now is kept "
           "under Earlier Versions.")
            .arg(drafts_.current().fileName()),
        {{tr("Cancel"), QMessageBox::RejectRole},
         {tr("Save &As…"), QMessageBox::AcceptRole, [this] { saveAs(); }},
         {tr("&Replace"), QMessageBox::DestructiveRole, [=, this] { saveTo(file.path); }}});
}

void ProgramFile::saveAs() {
    const Draft& draft = drafts_.current();
    const QString usual = draft.file.path.isEmpty() ? draft.name : draft.file.path;
    const QString suggestion = Source::languageOfFile(usual) == draft.language
                                   ? usual
                                   : "queens." + Source::suffixOf(draft.language);
    Dialogs::askForFileToSave(owner_.window(), tr("Save your program"), suggestion,
                              {{CodeOptions::name(draft.language), QFileInfo(suggestion).suffix()}},
                              [this](const QString& path, int) { saveTo(path); });
}

void ProgramFile::saveTo(const QString& path) {
    if (Dialogs::attempt(owner_.window(), [&] { drafts_.saveTo(path); }))
        emit drafts_.noticed(tr("Saved %1.").arg(Files::shown(path)));
}

} // namespace nq
