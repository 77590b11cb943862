from chouine_cli.web.builder.kernel import build_kernel
from chouine_cli.web.builder.package import build_package
from chouine_cli.web.builder.site import build_site
from chouine_cli.web.builder.toolchain import install_toolchain

install_toolchain()
build_kernel()
build_package()
build_site()
