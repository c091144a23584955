//! Marking a class.

catalogue! {
    mark_no_submission(folder) = "{folder} holds no source file, folder or zip file",
        "{folder} 里没有源文件、文件夹或 zip 文件";
    mark_several_programs(programs) = "it is not clear which program is meant: {programs}",
        "不清楚要批改的是哪一个程序：{programs}";
    mark_cannot_unpack(name) = "cannot unpack {name}", "无法解压 {name}";
    mark_archive_too_large(files, mebibytes) =
        "it holds more than {files} files or {mebibytes} MiB",
        "其中的文件超过 {files} 个，或超过 {mebibytes} MiB";
    mark_archive_escapes(name) = "the path {name} does not stay within it",
        "路径 {name} 不在它的范围之内";
    mark_out_in_class(folder) =
        "{folder} lies in the class's folder, which is never changed; give --out a folder outside it",
        "{folder} 在班级文件夹里，而班级文件夹不会被改动；请给 --out 一个在它之外的文件夹";
    mark_solution_failed(program, result) =
        "the solution {program} must run to its end, but its result is {result}",
        "参考答案 {program} 必须正常运行完，但它的结果是 {result}";
    mark_passed_over(names) = "Not marked, since only sources, folders and zip files are: {names}",
        "只批改源文件、文件夹和 zip 文件，以下各项没有批改：{names}";
    mark_summary(good, all, page, table) =
        "{good} of {all} submissions ran to their end. See {page} and {table}",
        "{all} 份作业中有 {good} 份正常运行完。请看 {page} 和 {table}";

    mark_title(folder) = "Marks of {folder}", "{folder} 的批改结果";
    mark_headings = "Submission,Result,Picture %,Output %,Warnings,Message,Same as",
        "作业,结果,图像 %,输出 %,警告,消息,雷同";
    mark_solution = "The solution", "参考答案";
    mark_likeness(picture, output) =
        "The picture is {picture}% like the solution's, and the output {output}%.",
        "图像与参考答案有 {picture}% 相同，输出有 {output}% 相同。";
    mark_same_as(names) = "But for names and layout, this is the same as {names}.",
        "除了名字和排版，这份作业与 {names} 相同。";
    mark_picture = "Picture", "图像";
    mark_difference = "Difference: red is missing or wrong, and blue is extra",
        "差异：红色是缺少或画错的，蓝色是多画的";
    mark_output = "Output", "输出";
}
