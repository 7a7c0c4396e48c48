#include "app/confinement/linux/process_group.h"

#include <QFile>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <map>

namespace nq {

namespace {

/// The processes, threads or descriptors that a folder of /proc lists.
std::vector<pid_t> idsIn(const QString& folder) {
    std::vector<pid_t> ids;
    std::error_code ignored;
    for (std::filesystem::directory_iterator at(folder.toStdString(), ignored), end; at != end;
         at.increment(ignored)) {
        bool isNumber = false;
        if (const pid_t id = QByteArray(at->path().filename().c_str()).toInt(&isNumber); isNumber)
            ids.push_back(id);
    }
    return ids;
}

/// A thread's line in /proc, by the numbers that proc(5) gives to its fields.
class ThreadStatus {
public:
    enum Field { State = 3, Parent, UserTime = 14, ChildrensSystemTime = 17, ResidentPages = 24 };

    explicit ThreadStatus(const QString& folder) {
        QFile file(folder + "/stat");
        const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // The name before them may hold anything.
        fields_ = line.mid(line.lastIndexOf(')') + 2).split(' ');
    }

    bool isAwake() const { return fields_.first() == "R" || fields_.first() == "D"; }
    qint64 number(int field) const { return fields_.value(field - State).toLongLong(); }

private:
    QByteArrayList fields_;
};

QString folderOf(pid_t process) {
    return QStringLiteral("/proc/%1").arg(process);
}

/// By their inodes, the sizes of the deleted files that a process has open or mapped. Of one that
/// is only mapped, no more than the mapping's length can be known.
void addUnlinkedFiles(const QString& process, std::map<ino_t, qint64>& sizes) {
    const auto add = [&](ino_t inode, qint64 size) { sizes[inode] = std::max(sizes[inode], size); };
    for (const int descriptor : idsIn(process + "/fd")) {
        struct stat file {};
        if (stat(qPrintable(process + "/fd/" + QString::number(descriptor)), &file) == 0 &&
            S_ISREG(file.st_mode) && file.st_nlink == 0)
            add(file.st_ino, file.st_size);
    }
    QFile maps(process + "/maps");
    for (const QByteArray& line :
         (maps.open(QIODevice::ReadOnly) ? maps.readAll() : QByteArray()).split('\n')) {
        // Shared memory is listed as a deleted /dev/zero.
        if (!line.endsWith(" (deleted)") || line.contains(" /dev/"))
            continue;
        const QByteArrayList fields = line.split(' ');
        const QByteArrayList ends = fields[0].split('-');
        add(fields.value(4).toULongLong(),
            ends.last().toLongLong(nullptr, 16) - ends.first().toLongLong(nullptr, 16));
    }
}

} // namespace

bool ProcessGroup::contains(pid_t member) const {
    return member > 0 && getpgid(member) == first_;
}

ProcessGroup::Usage ProcessGroup::usage() const {
    rusage reaped{};
    getrusage(RUSAGE_CHILDREN, &reaped);
    Usage usage{(reaped.ru_utime.tv_sec + reaped.ru_stime.tv_sec) * 1000 +
                (reaped.ru_utime.tv_usec + reaped.ru_stime.tv_usec) / 1000};
    std::map<ino_t, qint64> unlinked;
    for (const pid_t process : idsIn("/proc")) {
        if (!contains(process))
            continue;
        addUnlinkedFiles(folderOf(process), unlinked);
        const ThreadStatus whole(folderOf(process));
        for (int field = ThreadStatus::UserTime; field <= ThreadStatus::ChildrensSystemTime;
             ++field)
            usage.workedMs += whole.number(field) * 1000 / sysconf(_SC_CLK_TCK);
        // Any of its threads knows its memory, but the first no longer does once it has ended.
        qint64 pages = 0;
        for (const pid_t thread : idsIn(folderOf(process) + "/task")) {
            const ThreadStatus status(folderOf(process) + "/task/" + QString::number(thread));
            pages = std::max(pages, status.number(ThreadStatus::ResidentPages));
            usage.isAwake = usage.isAwake || status.isAwake();
            ++usage.threads;
        }
        usage.memory += pages * sysconf(_SC_PAGESIZE);
    }
    for (const auto& [inode, size] : unlinked)
        usage.unlinkedBytes += size;
    return usage;
}

std::optional<siginfo_t> ProcessGroup::reap() const {
    for (;;) {
        // The first is left a zombie, so that the group's id goes to nobody else.
        siginfo_t exit{};
        if (waitid(P_ALL, 0, &exit, WEXITED | WNOHANG | WNOWAIT) != 0 || exit.si_pid == 0)
            return std::nullopt;
        if (exit.si_pid == first_)
            return exit;
        waitpid(exit.si_pid, nullptr, 0);
    }
}

void ProcessGroup::end() const {
    kill(-first_, SIGKILL);
    // Unconfined ones may have left the group. Each becomes our child when its parent dies.
    do {
        pid_t reaped = 0;
        do {
            reaped = waitpid(-1, nullptr, WNOHANG);
        } while (reaped > 0);
        if (reaped < 0)
            return;
        for (const pid_t process : idsIn("/proc")) {
            if (ThreadStatus(folderOf(process)).number(ThreadStatus::Parent) == getpid())
                kill(process, SIGKILL);
        }
    } while (waitpid(-1, nullptr, 0) > 0);
}

} // namespace nq
